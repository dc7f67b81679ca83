add_library(ballast_test_support INTERFACE)
target_link_libraries(ballast_test_support INTERFACE Qt6::Test)
target_compile_definitions(ballast_test_support INTERFACE
    BALLAST_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

# Without a private folder for its sockets, Qt warns.
set(runtime ${CMAKE_CURRENT_BINARY_DIR}/runtime)
file(MAKE_DIRECTORY ${runtime})
file(CHMOD ${runtime} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)

# Each file named *_test.cpp is a program of its own. A warning from Qt fails it: by
# QT_FATAL_WARNINGS, or where widgets are shown, by `failOnQtWarnings`.
function(ballast_tests folder fatal_warnings)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        # The code under test is optimised. Optimising the tests would only slow the build.
        target_compile_options(${name} PRIVATE -O0)
        target_link_libraries(${name} PRIVATE ballast_test_support ${ARGN})
        add_test(NAME ${folder}/${name} COMMAND ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 1500
            SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z]+::initTestCase" ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;XDG_RUNTIME_DIR=${runtime};QT_FATAL_WARNINGS=${fatal_warnings};BALLAST_PROGRAM=$<TARGET_FILE:ballast>")
    endforeach()
endfunction()

add_library(window_driver STATIC ui/window_driver.cpp)
target_link_libraries(window_driver PUBLIC ballast_ui ballast_test_support)

ballast_tests(core 1 ballast_project ${ZIP_LIBRARY})
ballast_tests(app 1 ballast_project Qt6::Svg)
ballast_tests(ui 0 window_driver)

add_executable(slider_bench EXCLUDE_FROM_ALL bench/slider_bench.cpp)
target_link_libraries(slider_bench PRIVATE window_driver)
add_executable(work_bench EXCLUDE_FROM_ALL bench/work_bench.cpp)
target_link_libraries(work_bench PRIVATE ballast_project)
add_executable(stop_bench EXCLUDE_FROM_ALL bench/stop_bench.cpp)
target_link_libraries(stop_bench PRIVATE ballast_project)
add_custom_target(benches DEPENDS slider_bench work_bench stop_bench)

add_subdirectory(fuzz)

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake)
