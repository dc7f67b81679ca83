# The program, and the libraries above the mathematics.
add_library(ballast_core STATIC)
ballast_sources(ballast_core ${core_units})
ballast_optimise(ballast_core -O2)
target_compile_definitions(ballast_core PUBLIC BALLAST_VERSION="${PROJECT_VERSION}")
target_link_libraries(ballast_core PUBLIC ballast_algorithms Qt6::Core
    PRIVATE Libzip LibArchive::LibArchive ZLIB::ZLIB)
file(GLOB built_in CONFIGURE_DEPENDS resources/data/*.csv resources/lessons/*.ballast
    resources/published/*.csv)
qt_add_resources(ballast_core built_in PREFIX / BASE resources FILES ${built_in})

add_library(ballast_options STATIC)
ballast_sources(ballast_options ${options_units})
ballast_optimise(ballast_options -O1)
target_link_libraries(ballast_options PUBLIC ballast_core)

add_library(ballast_figure STATIC)
ballast_sources(ballast_figure ${figure_units})
ballast_optimise(ballast_figure -O2)
target_link_libraries(ballast_figure PUBLIC ballast_options Qt6::Widgets
    PRIVATE Qt6::Svg QCustomPlot GIF::GIF ZLIB::ZLIB)
qt_add_resources(ballast_figure fonts PREFIX /fonts BASE ${DEJAVU_DIR}
    FILES ${DEJAVU_DIR}/DejaVuSans.ttf ${DEJAVU_DIR}/DejaVuSans-Bold.ttf OPTIONS --no-compress)
file(GLOB web_files CONFIGURE_DEPENDS resources/web/*)
qt_add_resources(ballast_figure web PREFIX / BASE resources FILES ${web_files})
if(INTER_DIR)
    qt_add_resources(ballast_figure window_fonts PREFIX /fonts BASE ${INTER_DIR}
        FILES ${INTER_DIR}/Inter-Regular.otf ${INTER_DIR}/Inter-Bold.otf OPTIONS --no-compress)
endif()

add_library(ballast_ui STATIC)
ballast_sources(ballast_ui ${ui_units})
ballast_optimise(ballast_ui -O1)
target_link_libraries(ballast_ui PUBLIC ballast_figure PRIVATE Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS resources/icons/*.svg)
qt_add_resources(ballast_ui icons PREFIX / BASE resources FILES ${icons}
    resources/desktop/copyright)

add_executable(ballast)
ballast_sources(ballast ${app_units})
ballast_optimise(ballast -O1)
set_target_properties(ballast PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(ballast PRIVATE ballast_ui CLI11::CLI11)
if(WIN32)
    # libarchive's header includes windows.h.
    set_source_files_properties(core/io/compression.cpp core/io/unpacking.cpp
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    # The manifest goes into the tests too.
    enable_language(RC)
    target_sources(ballast_algorithms INTERFACE ${PROJECT_SOURCE_DIR}/packaging/windows/manifest.rc)
endif()
