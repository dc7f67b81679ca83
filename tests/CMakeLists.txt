add_library(ballast_test_support INTERFACE)
target_link_libraries(ballast_test_support INTERFACE Qt6::Test)
target_compile_definitions(ballast_test_support INTERFACE
    BALLAST_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/moc)

# Without a private folder for its sockets, Qt warns. So it does in a locale that is not UTF-8.
set(runtime ${CMAKE_CURRENT_BINARY_DIR}/runtime)
file(MAKE_DIRECTORY ${runtime})
file(CHMOD ${runtime} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)

# A folder is one program, and each of its files named *_test.cpp is a suite that ctest runs on its
# own. A warning from Qt fails it: by QT_FATAL_WARNINGS, or where widgets are shown, by
# `failOnQtWarnings`.
function(ballast_tests folder fatal_warnings)
    set(program ${folder}_tests)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_executable(${program} run_suite.cpp)
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        set(meta_object ${CMAKE_CURRENT_BINARY_DIR}/moc/${name}.moc)
        add_custom_command(OUTPUT ${meta_object} DEPENDS ${source} VERBATIM
            COMMAND Qt6::moc -i ${source} -o ${meta_object})
        target_sources(${program} PRIVATE ${source} ${meta_object})
        string(REGEX REPLACE "_test$" "" suite ${name})
        add_test(NAME ${folder}/${suite} COMMAND ${program} ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES TIMEOUT 1500
            SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z_:]+::initTestCase" ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;XDG_RUNTIME_DIR=${runtime};QT_FATAL_WARNINGS=${fatal_warnings};BALLAST_PROGRAM=$<TARGET_FILE:ballast>")
    endforeach()
    set(batch 18)
    if(MINGW)
        # Its object files have room for only 10 MB of section names.
        set(batch 6)
    endif()
    set_target_properties(${program} PROPERTIES UNITY_BUILD ${BALLAST_UNITY} UNITY_BUILD_BATCH_SIZE ${batch})
    # The code under test is optimised. Optimising the tests would only slow the build.
    target_compile_options(${program} PRIVATE -O0)
    target_include_directories(${program} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/moc)
    target_link_libraries(${program} PRIVATE ballast_test_support ${ARGN})
endfunction()

ballast_tests(core 1 ballast_options Libzip)
# The others need a POSIX shell. packaging/windows/test runs the commands' tests from Linux.
if(WIN32)
    return()
endif()

add_library(window_driver STATIC ui/window_driver.cpp)
# The linker takes its copies of templates first, and unoptimised ones would slow the benchmark.
ballast_optimise(window_driver -O1)
target_link_libraries(window_driver PUBLIC ballast_ui ballast_test_support)
ballast_tests(app 1 ballast_options Qt6::Svg Qt6::Widgets)
ballast_tests(ui 0 window_driver)

# The way that a build takes where it cannot link LIBLINEAR statically.
find_library(SHARED_LIBLINEAR linear)
if(SHARED_LIBLINEAR AND NOT SHARED_LIBLINEAR STREQUAL LIBLINEAR_LIBRARY)
    # The target would bring the options that redirect rand(), so only its file is linked.
    ballast_tests(shared 1 ${SHARED_LIBLINEAR} $<TARGET_FILE:ballast_algorithms> Eigen3::Eigen fmt::fmt
        hwy::hwy_contrib hwy::hwy Libsvm $<TARGET_NAME_IF_EXISTS:Openblas>)
    target_include_directories(shared_tests PRIVATE ${PROJECT_SOURCE_DIR})
    target_sources(shared_tests PRIVATE ../core/classify/liblinear.cpp)
    target_include_directories(shared_tests SYSTEM PRIVATE ${LIBLINEAR_INCLUDE_DIR})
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
