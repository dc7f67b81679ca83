#include "core/base/parallel.h"
#include "tests/suite.h"

#include <QTest>

#include <algorithm>
#include <array>
#include <atomic>

namespace ballast::test::platform_test {

namespace {

std::atomic<int> destroyedWhole = 0;

struct Witness {
    std::array<Index, 4> marks{7, 7, 7, 7};

    ~Witness() { destroyedWhole += std::ranges::count(marks, 7) == std::ssize(marks) ? 1 : 0; }
};

} // namespace

class PlatformTest : public QObject {
    Q_OBJECT

private slots:
    void aThreadLocalIsDestroyedBeforeItsMemoryIsFreed() {
        constexpr int threads = 20;
        for (int i = 0; i < threads; ++i) {
            // Work that yields gets a thread of its own.
            inParallel(1, [](Index /*task*/) { thread_local const Witness witness; },
                       {.yields = true});
        }
        QCOMPARE(destroyedWhole.load(), threads);
    }
};

const Suite<PlatformTest> suite("platform");

} // namespace ballast::test::platform_test

#include "platform_test.moc"
