cmake_minimum_required(VERSION 3.22)
project(Ballast VERSION 0.2.0 LANGUAGES CXX)

option(BALLAST_WERROR "Treat warnings in Ballast's source as errors" OFF)
option(BALLAST_TESTS "Build the tests and benchmarks" ON)
option(BALLAST_UNITY "Compile the source in a few large units" ON)
option(BALLAST_OPENBLAS "Multiply matrices with OpenBLAS, and not with Eigen" ON)
option(BALLAST_PYTHON "Build the Python package in place of the program; pip sets it" OFF)
option(BALLAST_FUZZ "Build the libFuzzer programs (needs clang)" OFF)

set(BALLAST_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(cmake/Dependencies.cmake)

# GCC 12 sees an overlap in every `"x" + std::string(…)` (its bug 105329).
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict)
endif()

if(MINGW)
    # A unit has more sections than the plain format of object files allows.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    # GCC 12 puts an inline constexpr std::array in a different section from one unit to the next.
    add_link_options(LINKER:--allow-multiple-definition)
endif()

if(BALLAST_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
    set(BALLAST_SANITIZE address,undefined)
endif()
if(BALLAST_SANITIZE)
    add_compile_options(-fsanitize=${BALLAST_SANITIZE} -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS QT_FORCE_ASSERTS)
    add_link_options(-fsanitize=${BALLAST_SANITIZE})
endif()

include(cmake/Algorithms.cmake)
if(BALLAST_PYTHON)
    include(cmake/Python.cmake)
    return()
endif()
include(cmake/Libraries.cmake)
include(cmake/Install.cmake)
if(BALLAST_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
