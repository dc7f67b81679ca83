#pragma once

#include "core/evaluate/sweep.h"
#include "ui/state/long_work.h"

namespace ballast {

/// Sweeps the active panel, as `ballast sweep` does. Moving the two swept sliders leaves it alone.
class LiveSweep : public LongWork {
public:
    using LongWork::LongWork;

    /// As far as it has come. Unset until its axes are known.
    const std::optional<SweepMap>& map() const { return map_; }

protected:
    bool adopt(const Document& document) override;
    SetUp setUp() override;

private:
    struct Request {
        DataSpec data;
        Seed seed = 0;
        Recipe recipe;
        SweepSettings settings;
        Settings protocol;

        bool operator==(const Request&) const = default;
    };

    std::optional<Request> request_;
    /// With its swept values, which the axes take in when the work begins.
    Recipe present_;
    std::optional<SweepMap> map_;
};

} // namespace ballast
