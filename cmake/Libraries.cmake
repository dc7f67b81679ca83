include(cmake/Layers.cmake)

set(other_platform platform_windows)
if(WIN32)
    set(other_platform platform_posix)
endif()
set(other_blas blas_openblas)
if(BALLAST_OPENBLAS)
    set(other_blas blas_eigen)
endif()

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
            if(unit IN_LIST ui_units)
                ballast_add_meta_objects(sources)
            endif()
            target_sources(${target} PRIVATE ${sources})
            set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${BALLAST_UNITY} UNITY_BUILD_MODE GROUP)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wconversion -Wno-sign-conversion $<$<BOOL:${BALLAST_WERROR}>:-Werror>
        # GCC takes the files of a unit for headers, where private types would be a mistake.
        $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# Only the mathematics gains from -O3, and code with no inner loops gains nothing past -O1.
function(ballast_optimise target level)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
endfunction()

add_library(ballast_algorithms STATIC)
ballast_sources(ballast_algorithms ${algorithms_units})
# Highway includes the first again for each instruction set. The second has windows.h, with its
# macros. A test replaces the third.
set_source_files_properties(core/transport/kernels.cpp core/base/platform_windows.cpp
    core/classify/liblinear.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(ballast_algorithms PUBLIC Eigen3::Eigen fmt::fmt Threads::Threads
    PRIVATE Liblinear Libsvm Xgboost Lbfgs Spectra::Spectra nanoflann::nanoflann hwy::hwy_contrib
    hwy::hwy $<TARGET_NAME_IF_EXISTS:Openblas>)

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
