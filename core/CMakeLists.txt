# The mathematics and the file formats. Nothing here may use QtGui or QtWidgets.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ballast_core STATIC ${sources})
ballast_source(ballast_core)
target_include_directories(ballast_core SYSTEM PRIVATE ${SPECTRA_INCLUDE_DIR} ${ZIP_INCLUDE_DIR}
    ${NANOFLANN_INCLUDE_DIR} ${LBFGS_INCLUDE_DIR} ${HIGHWAY_INCLUDE_DIR} ${OPENBLAS_INCLUDE_DIR})
target_link_libraries(ballast_core PUBLIC Qt6::Core Eigen3::Eigen fmt::fmt Threads::Threads
    PRIVATE Liblinear ${ZIP_LIBRARY} ${HIGHWAY_LIBRARY} ${OPENBLAS_LIBRARY})

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB built_in CONFIGURE_DEPENDS ${resources}/data/*.csv ${resources}/lessons/*.ballast
    ${resources}/published/*.csv)
qt_add_resources(ballast_core built_in PREFIX / BASE ${resources} FILES ${built_in})
