#pragma once

namespace ballast {

struct CsvOptions {
    /// Adds the columns `parents` and `weights`.
    bool provenance = false;
};

} // namespace ballast
