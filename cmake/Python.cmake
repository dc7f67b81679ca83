# The compiled half of the Python package, and the two files that are written from it.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind 2 CONFIG REQUIRED)

set_target_properties(ballast_algorithms PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
nanobind_add_module(_engine NB_SUPPRESS_WARNINGS NOMINSIZE app/python/module.cpp app/python/typed_rows.cpp)
target_compile_options(_engine PRIVATE ${ballast_warnings})
target_compile_definitions(_engine PRIVATE BALLAST_VERSION="${PROJECT_VERSION}")
target_link_libraries(_engine PRIVATE ballast_algorithms)

nanobind_add_stub(engine_types MODULE _engine OUTPUT _engine.pyi
    PYTHON_PATH $<TARGET_FILE_DIR:_engine> DEPENDS _engine)
add_custom_command(OUTPUT _methods.py DEPENDS _engine app/python/write_methods.py VERBATIM
    COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=$<TARGET_FILE_DIR:_engine>
        ${Python_EXECUTABLE} -B ${PROJECT_SOURCE_DIR}/app/python/write_methods.py _methods.py)
add_custom_target(methods ALL DEPENDS _methods.py)

install(TARGETS _engine LIBRARY DESTINATION ballast)
install(FILES ${PROJECT_BINARY_DIR}/_engine.pyi ${PROJECT_BINARY_DIR}/_methods.py DESTINATION ballast)
