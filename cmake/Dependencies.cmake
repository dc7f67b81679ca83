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
ballast_package(Qt6 6.4 COMPONENTS Core Gui Widgets PrintSupport Svg Test)
ballast_package(Eigen3 3.4 NO_MODULE)
ballast_package(fmt 9)
ballast_package(CLI11 2.1)
ballast_package(Spectra 1.0)
ballast_package(nanoflann 1.4)
ballast_package(hwy 1.0)
ballast_package(GIF 5.1)
ballast_package(ZLIB 1.2.9)
ballast_package(LibArchive 3.4)

ballast_library(Lbfgs LBFGS++ HEADER LBFGS.h)
ballast_library(Libzip libzip HEADER zip.h NAMES zip)
ballast_library(Liblinear LIBLINEAR HEADER linear.h FOLDER liblinear NAMES liblinear.a linear)
ballast_library(Libsvm LIBSVM HEADER svm.h FOLDER libsvm NAMES svm)
ballast_library(Xgboost "XGBoost 1.7 or later" HEADER xgboost/c_api.h NAMES xgboost)
if(BALLAST_OPENBLAS)
    ballast_library(Openblas "OpenBLAS, or else -DBALLAST_OPENBLAS=OFF" HEADER openblas_config.h
        FOLDER openblas NAMES openblas)
endif()
# Only Debian's has CMake files. The library with no suffix is built for Qt 5.
if(Qt6_FOUND)
    find_package(QCustomPlotQt6 QUIET)
endif()
if(QCustomPlotQt6_FOUND)
    add_library(QCustomPlot INTERFACE IMPORTED)
    target_link_libraries(QCustomPlot INTERFACE QCustomPlotQt6::QCustomPlotQt6)
else()
    ballast_library(QCustomPlot "QCustomPlot 2.1, built for Qt 6" HEADER qcustomplot.h
        NAMES QCustomPlotQt6 qcustomplot-qt6)
endif()

find_path(DEJAVU_DIR DejaVuSans-Bold.ttf PATHS /usr/share/fonts $ENV{HOME}/Library/Fonts
    PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts truetype TTF fonts NO_CMAKE_FIND_ROOT_PATH)
if(NOT DEJAVU_DIR)
    list(APPEND missing "the font DejaVu Sans, whose folder -DDEJAVU_DIR names")
endif()

# Without it the window uses DejaVu Sans too.
find_path(INTER_DIR Inter-Regular.otf PATHS /usr/share/fonts $ENV{HOME}/Library/Fonts
    PATH_SUFFIXES opentype/inter inter rsms-inter-fonts OTF fonts NO_CMAKE_FIND_ROOT_PATH)

if(missing)
    list(JOIN missing "\n  " missing)
    message(FATAL_ERROR "Ballast needs these libraries, with their headers:\n  ${missing}\n")
endif()

target_link_libraries(QCustomPlot INTERFACE Qt6::PrintSupport)
if(NOT MINGW)
    target_compile_definitions(QCustomPlot INTERFACE QCUSTOMPLOT_USE_LIBRARY)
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
if(MINGW)
    find_package(BZip2 REQUIRED)
    find_library(LZMA_LIBRARY NAMES lzma liblzma REQUIRED)
    target_link_libraries(LibArchive::LibArchive INTERFACE ZLIB::ZLIB BZip2::BZip2 ${LZMA_LIBRARY})
    target_compile_definitions(LibArchive::LibArchive INTERFACE LIBARCHIVE_STATIC)
    target_link_libraries(Libzip INTERFACE ZLIB::ZLIB)
    target_link_libraries(Xgboost INTERFACE shlwapi ws2_32)
endif()
