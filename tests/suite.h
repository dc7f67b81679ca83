#pragma once

#include <QObject>

#include <map>
#include <memory>
#include <string>

namespace ballast::test {

/// By name: what makes each suite of this program.
inline auto& suites() {
    static std::map<std::string, std::unique_ptr<QObject> (*)()> all;
    return all;
}

/// Adds a Qt Test class to its program. The name is that of its file, less `_test.cpp`.
template <typename Test>
struct Suite {
    explicit Suite(const char* name) {
        suites()[name] = []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); };
    }
};

} // namespace ballast::test
