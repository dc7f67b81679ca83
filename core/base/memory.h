#pragma once

#include <stop_token>

namespace ballast {

/// The bytes that all threads together may work in: 60% of the machine's memory, or of any lower
/// limit on this process. The rest is for tables, results and other programs.
double memoryBudget();

/// A part of the budget, for as long as it lives. A thread must not take a second one meanwhile.
class MemoryClaim {
public:
    /// Waits until so many numbers fit beside the other claims, or until there are no others.
    /// Throws Cancelled.
    MemoryClaim(double doubles, const std::stop_token& stop);
    MemoryClaim(const MemoryClaim&) = delete;
    MemoryClaim& operator=(const MemoryClaim&) = delete;
    ~MemoryClaim();

private:
    double bytes_;
};

} // namespace ballast
