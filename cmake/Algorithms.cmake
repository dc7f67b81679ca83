# The mathematics, which the program and the Python package share.
include(cmake/Layers.cmake)

set(other_platform platform_windows)
if(WIN32)
    set(other_platform platform_posix)
endif()
set(other_blas blas_openblas)
if(BALLAST_OPENBLAS)
    set(other_blas blas_eigen)
endif()

set(ballast_warnings
    -Wall -Wextra -Wconversion -Wno-sign-conversion $<$<BOOL:${BALLAST_WERROR}>:-Werror>
    # GCC takes the files of a unit for headers, where private types would be a mistake.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# Adds to a list of sources what moc makes of its headers. AUTOMOC would have moc read all that they
# include, and would compile its output in a unit of its own.
function(ballast_add_meta_objects list)
    set(headers ${${list}})
    list(FILTER headers INCLUDE REGEX "\\.h$")
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/moc)
    foreach(header ${headers})
        cmake_path(GET header STEM name)
        set(output ${PROJECT_BINARY_DIR}/moc/${name})
        add_custom_command(OUTPUT ${output}.inc DEPENDS ${header} VERBATIM
            COMMAND Qt6::moc --no-notes ${header} -o ${output}.inc)
        # It is not ours to lint.
        file(CONFIGURE OUTPUT ${output}.cpp CONTENT
            "#ifndef __clang_analyzer__\n#include \"${name}.inc\"\n#endif\n")
        list(APPEND ${list} ${output}.cpp ${output}.inc)
    endforeach()
    set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# Gives a target the sources of some units, and the settings for everything that ships. Compiled
# one by one, the files would spend most of the time on the same headers and templates.
function(ballast_sources target)
    foreach(unit ${ARGN})
        separate_arguments(folders UNIX_COMMAND ${unit})
        list(GET folders 0 first)
        string(REPLACE / _ name ${first})
        foreach(folder ${folders})
            file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
            list(FILTER sources EXCLUDE REGEX "/(${other_platform}|${other_blas})\\.cpp$")
            list(FILTER sources EXCLUDE REGEX "/app/python/")
            if(unit IN_LIST ui_units)
                ballast_add_meta_objects(sources)
            endif()
            target_sources(${target} PRIVATE ${sources})
            set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${BALLAST_UNITY} UNITY_BUILD_MODE GROUP)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_options(${target} PRIVATE ${ballast_warnings})
endfunction()

# Only the mathematics gains from -O3, and code with no inner loops gains nothing past -O1.
function(ballast_optimise target level)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
endfunction()

add_library(ballast_algorithms STATIC)
ballast_sources(ballast_algorithms ${algorithms_units})
# Highway includes the first two again for each instruction set. The third has windows.h, with its
# macros. A test replaces the fourth.
set_source_files_properties(core/transport/kernels.cpp core/numeric/nearest/screen_kernel.cpp
    core/base/platform_windows.cpp core/classify/liblinear.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(ballast_algorithms PUBLIC Eigen3::Eigen fmt::fmt Threads::Threads
    PRIVATE Liblinear Libsvm Lbfgs Spectra::Spectra nanoflann::nanoflann hwy::hwy_contrib
    hwy::hwy $<TARGET_NAME_IF_EXISTS:Openblas>)
