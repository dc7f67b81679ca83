# The libraries that come with nothing but a Makefile.
cmake_minimum_required(VERSION 3.22)
project(Plain C CXX)

# LIBLINEAR calls four functions of BLAS, which it gets from Eigen's.
add_library(linear ${SOURCES}/liblinear/linear.cpp ${SOURCES}/liblinear/tron.cpp
    ${SOURCES}/eigen3/blas/double.cpp ${SOURCES}/eigen3/blas/xerbla.cpp)
add_library(svm ${SOURCES}/libsvm/svm.cpp)

set(gif dgif_lib egif_lib gif_err gif_hash gifalloc openbsd-reallocarray quantize)
list(TRANSFORM gif REPLACE .+ ${SOURCES}/giflib/\\0.c)
add_library(gif ${gif})

set(bz2 blocksort bzlib compress crctable decompress huffman randtable)
list(TRANSFORM bz2 REPLACE .+ ${SOURCES}/bzip2/\\0.c)
add_library(bz2 ${bz2})

install(TARGETS linear svm gif bz2)
install(FILES ${SOURCES}/liblinear/linear.h ${SOURCES}/libsvm/svm.h ${SOURCES}/giflib/gif_lib.h
    ${SOURCES}/bzip2/bzlib.h TYPE INCLUDE)
