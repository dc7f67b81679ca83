add_library(ballast_test_support INTERFACE)
target_link_libraries(ballast_test_support INTERFACE Qt6::Test)
target_compile_definitions(ballast_test_support INTERFACE
    BALLAST_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

# Without a private folder for its sockets, Qt warns. So it does in a locale that is not UTF-8.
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
            "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;XDG_RUNTIME_DIR=${runtime};QT_FATAL_WARNINGS=${fatal_warnings};BALLAST_PROGRAM=$<TARGET_FILE:ballast>")
    endforeach()
endfunction()

ballast_tests(core 1 ballast_options Libzip)
# The others need a POSIX shell. packaging/windows/test runs the commands' tests from Linux.
if(WIN32)
    return()
endif()

add_library(window_driver STATIC ui/window_driver.cpp)
target_link_libraries(window_driver PUBLIC ballast_ui ballast_test_support)
ballast_tests(app 1 ballast_options Qt6::Svg)
ballast_tests(ui 0 window_driver)

# The way that a build takes where it cannot link LIBLINEAR statically.
find_library(SHARED_LIBLINEAR linear)
if(SHARED_LIBLINEAR AND NOT SHARED_LIBLINEAR STREQUAL LIBLINEAR_LIBRARY)
    # The target would bring the options that redirect rand(), so only its file is linked.
    ballast_tests(shared 1 ${SHARED_LIBLINEAR} $<TARGET_FILE:ballast_algorithms> Eigen3::Eigen fmt::fmt
        hwy::hwy_contrib hwy::hwy Libsvm Xgboost $<TARGET_NAME_IF_EXISTS:Openblas>)
    target_include_directories(shared_liblinear_test PRIVATE ${PROJECT_SOURCE_DIR})
    target_sources(shared_liblinear_test PRIVATE ../core/classify/liblinear.cpp)
    target_include_directories(shared_liblinear_test SYSTEM PRIVATE ${LIBLINEAR_INCLUDE_DIR})
endif()

add_executable(slider_bench EXCLUDE_FROM_ALL bench/slider_bench.cpp)
target_link_libraries(slider_bench PRIVATE window_driver)
add_executable(work_bench EXCLUDE_FROM_ALL bench/work_bench.cpp)
target_link_libraries(work_bench PRIVATE ballast_options)
add_executable(stop_bench EXCLUDE_FROM_ALL bench/stop_bench.cpp)
target_link_libraries(stop_bench PRIVATE ballast_options)
add_custom_target(benches DEPENDS slider_bench work_bench stop_bench)

add_subdirectory(fuzz)

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake)
