file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ballast_ui STATIC ${sources})
ballast_source(ballast_ui)
set_target_properties(ballast_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(ballast_ui PUBLIC BALLAST_VERSION="${PROJECT_VERSION}")
target_link_libraries(ballast_ui PUBLIC ballast_core Qt6::Widgets PRIVATE Qt6::Svg QCustomPlot GIF::GIF ZLIB::ZLIB)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(ballast_ui icons PREFIX / BASE ${resources} FILES ${icons}
    ${resources}/desktop/copyright)
