# What the program needs besides the mathematics. Dependencies.cmake includes this.
ballast_package(Qt6 6.4 COMPONENTS Core Gui Widgets PrintSupport Svg Test)
ballast_package(CLI11 2.1)
ballast_package(GIF 5.1)
ballast_package(ZLIB 1.2.9)
ballast_package(LibArchive 3.4)
ballast_library(Libzip libzip HEADER zip.h NAMES zip)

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

if(TARGET QCustomPlot AND Qt6_FOUND)
    target_link_libraries(QCustomPlot INTERFACE Qt6::PrintSupport)
    if(NOT MINGW)
        target_compile_definitions(QCustomPlot INTERFACE QCUSTOMPLOT_USE_LIBRARY)
    endif()
endif()
