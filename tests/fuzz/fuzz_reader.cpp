#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    ballast::test::exercise(BALLAST_FUZZ_TARGET, {data, size});
    return 0;
}
