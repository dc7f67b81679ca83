# Looks for every library before failing, so that one message names all that are missing.
set(missing "")

# A package with CMake files of its own. The version is compared here, since some refuse to stand in
# for an older major one.
macro(ballast_package name oldest)
    find_package(${name} QUIET ${ARGN})
    if(NOT ${name}_FOUND)
        list(APPEND missing "${name} ${oldest} or later")
    elseif(${name}_VERSION AND ${name}_VERSION VERSION_LESS ${oldest})
        list(APPEND missing "${name} ${oldest} or later, not ${${name}_VERSION}")
    endif()
endmacro()

# Makes a target for a library that has no such files, or whose files demand its programs too.
function(ballast_library target description)
    cmake_parse_arguments(PARSE_ARGV 2 given "" "HEADER;FOLDER" NAMES)
    string(TOUPPER ${target} prefix)
    find_path(${prefix}_INCLUDE_DIR ${given_HEADER} PATH_SUFFIXES ${given_FOLDER})
    if(given_NAMES)
        find_library(${prefix}_LIBRARY NAMES ${given_NAMES})
    endif()
    if(NOT ${prefix}_INCLUDE_DIR OR (given_NAMES AND NOT ${prefix}_LIBRARY))
        set(missing ${missing} ${description} PARENT_SCOPE)
    endif()
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${${prefix}_INCLUDE_DIR})
    target_link_libraries(${target} INTERFACE ${${prefix}_LIBRARY})
endfunction()

find_package(Threads REQUIRED)
ballast_package(Eigen3 3.4 NO_MODULE)
ballast_package(fmt 9)
ballast_package(Spectra 1.0)
ballast_package(nanoflann 1.4)
ballast_package(hwy 1.0)

ballast_library(Lbfgs LBFGS++ HEADER LBFGS.h)
# A module cannot take the static one, which is not position-independent.
if(NOT BALLAST_PYTHON)
    set(static_liblinear liblinear.a)
endif()
ballast_library(Liblinear LIBLINEAR HEADER linear.h FOLDER liblinear NAMES ${static_liblinear} linear)
ballast_library(Libsvm LIBSVM HEADER svm.h FOLDER libsvm NAMES svm)
if(BALLAST_OPENBLAS)
    ballast_library(Openblas "OpenBLAS, or else -DBALLAST_OPENBLAS=OFF" HEADER openblas_config.h
        FOLDER openblas NAMES openblas)
endif()
if(NOT BALLAST_PYTHON)
    include(cmake/ProgramDependencies.cmake)
endif()

if(missing)
    list(JOIN missing "\n  " missing)
    message(FATAL_ERROR "Ballast needs these libraries, with their headers:\n  ${missing}\n")
endif()

if(LIBLINEAR_LIBRARY MATCHES "\\.a$")
    if(BALLAST_OPENBLAS)
        target_link_libraries(Liblinear INTERFACE Openblas)
    elseif(NOT WIN32)
        find_package(BLAS REQUIRED)
        target_link_libraries(Liblinear INTERFACE BLAS::BLAS)
    endif()
    # LIBLINEAR shuffles with the global rand(), and cannot be stopped. Only in a static link can its
    # calls be redirected; elsewhere core/classify/liblinear.cpp trains one model at a time.
    if(NOT APPLE)
        target_link_options(Liblinear INTERFACE LINKER:--wrap=rand,--wrap=ddot_)
        target_compile_definitions(Liblinear INTERFACE BALLAST_WRAPS_LIBLINEAR)
    endif()
endif()

# The libraries for Windows are static, so what they use in turn has to be named.
if(MINGW AND NOT BALLAST_PYTHON)
    find_package(BZip2 REQUIRED)
    find_library(LZMA_LIBRARY NAMES lzma liblzma REQUIRED)
    target_link_libraries(LibArchive::LibArchive INTERFACE ZLIB::ZLIB BZip2::BZip2 ${LZMA_LIBRARY})
    target_compile_definitions(LibArchive::LibArchive INTERFACE LIBARCHIVE_STATIC)
    target_link_libraries(Libzip INTERFACE ZLIB::ZLIB)
endif()
