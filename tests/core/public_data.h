#pragma once

#include <QString>

#include <string>

namespace ballast::test {

/// Other people's data is not ours to ship. Tests that need it skip unless it is here.
inline std::string publicData() {
    return qEnvironmentVariable("BALLAST_DATA", BALLAST_FIXTURES "/../../../shared/data")
        .toStdString();
}

} // namespace ballast::test
