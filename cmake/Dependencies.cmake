# Looks for every library before failing, so that one message names all that are missing.
set(missing "")
macro(ballast_require found name)
    if(NOT ${found})
        list(APPEND missing "${name}")
    endif()
endmacro()

find_package(Qt6 6.4 QUIET COMPONENTS Core Gui Widgets PrintSupport Svg Test)
ballast_require(Qt6_FOUND "Qt 6.4 or later, with Widgets, PrintSupport, Svg and Test")
find_package(Eigen3 QUIET NO_MODULE)
ballast_require(Eigen3_FOUND "Eigen 3.4")
find_package(fmt QUIET)
ballast_require(fmt_FOUND "fmt")
find_path(CLI11_INCLUDE_DIR CLI/CLI.hpp)
ballast_require(CLI11_INCLUDE_DIR "CLI11")
find_path(SPECTRA_INCLUDE_DIR Spectra/SymEigsSolver.h)
ballast_require(SPECTRA_INCLUDE_DIR "Spectra 1.0")

find_path(ZIP_INCLUDE_DIR zip.h)
find_library(ZIP_LIBRARY zip)
ballast_require(ZIP_INCLUDE_DIR "libzip")
ballast_require(ZIP_LIBRARY "libzip")

# Distributions name the Qt 6 build differently. The unsuffixed library is built for Qt 5.
find_path(QCUSTOMPLOT_INCLUDE_DIR qcustomplot.h)
find_library(QCUSTOMPLOT_LIBRARY NAMES QCustomPlotQt6 qcustomplot-qt6)
ballast_require(QCUSTOMPLOT_INCLUDE_DIR "QCustomPlot 2.1, built for Qt 6")
ballast_require(QCUSTOMPLOT_LIBRARY "QCustomPlot 2.1, built for Qt 6")

find_path(LIBLINEAR_INCLUDE_DIR linear.h PATH_SUFFIXES liblinear)
find_library(LIBLINEAR_LIBRARY NAMES liblinear.a linear)
ballast_require(LIBLINEAR_INCLUDE_DIR "LIBLINEAR")
ballast_require(LIBLINEAR_LIBRARY "LIBLINEAR")

if(missing)
    list(REMOVE_DUPLICATES missing)
    list(JOIN missing "\n  " missing)
    message(FATAL_ERROR "Ballast needs these libraries, with their headers:\n  ${missing}\n")
endif()

add_library(QCustomPlot INTERFACE IMPORTED)
target_include_directories(QCustomPlot INTERFACE ${QCUSTOMPLOT_INCLUDE_DIR})
target_link_libraries(QCustomPlot INTERFACE ${QCUSTOMPLOT_LIBRARY} Qt6::PrintSupport)
target_compile_definitions(QCustomPlot INTERFACE QCUSTOMPLOT_USE_LIBRARY)

add_library(Liblinear INTERFACE IMPORTED)
target_include_directories(Liblinear INTERFACE ${LIBLINEAR_INCLUDE_DIR})
target_link_libraries(Liblinear INTERFACE ${LIBLINEAR_LIBRARY})
if(LIBLINEAR_LIBRARY MATCHES "\\.a$")
    find_library(BLAS_LIBRARY blas REQUIRED)
    target_link_libraries(Liblinear INTERFACE ${BLAS_LIBRARY})
    # LIBLINEAR shuffles with the global rand(). Only in a static link can that be redirected to a
    # generator per thread; elsewhere core/classify/linear_svm.cpp trains one model at a time.
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        target_link_options(Liblinear INTERFACE LINKER:--wrap=rand)
        target_compile_definitions(Liblinear INTERFACE BALLAST_WRAPS_RAND)
    endif()
endif()
