# XGBoost's library alone, with no OpenMP, since Ballast gives it one thread.
cmake_minimum_required(VERSION 3.22)
project(Xgboost CXX)
set(CMAKE_CXX_STANDARD 14)
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG -w")

set(root ${SOURCES}/xgboost)
file(GLOB_RECURSE sources ${root}/src/*.cc)
list(FILTER sources EXCLUDE REGEX "cli_main")
add_library(xgboost ${sources} ${root}/amalgamation/dmlc-minimum0.cc ${root}/rabit/src/engine.cc
    ${root}/rabit/src/allreduce_base.cc ${root}/rabit/src/rabit_c_api.cc)
target_include_directories(xgboost PRIVATE ${root}/include ${root}/dmlc-core/include
    ${root}/rabit/include)
target_compile_definitions(xgboost PRIVATE DMLC_CMAKE_LITTLE_ENDIAN=1 DMLC_LOG_CUSTOMIZE=1
    DMLC_LOG_STACK_TRACE=0 RABIT_CUSTOMIZE_MSG_)

install(TARGETS xgboost)
install(FILES ${root}/include/xgboost/c_api.h DESTINATION include/xgboost)
