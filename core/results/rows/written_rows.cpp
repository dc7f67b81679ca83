#include "core/results/rows/written_rows.h"

#include "core/pipeline/preview_share.h"
#include "core/pipeline/resample.h"
#include "core/results/panel_result.h"

namespace ballast {

WrittenRows writtenRowsOf(const SharedResult& result, Space space, Seed seed,
                          const std::stop_token& stop, double share) {
    WrittenRows rows{.space = space, .recipe = result->recipe, .isPreview = share < 1};
    const RunOptions options = asPreview({stop}, share);
    try {
        rows.workspace = inSpace(result->workspace, space);
        const auto resampling = rows.workspace == result->workspace && result->share == 1
                                    ? std::shared_ptr<const Resampling>(result, &result->resampling)
                                    : std::make_shared<const Resampling>(resample(
                                          rows.workspace->working, rows.recipe, seed, options));
        rows.resemblance = compareWithReal(*rows.workspace, *resampling, NearCopies::Count, stop);
        rows.resampling = resampling;
    } catch (const InputError& error) {
        rows.error = error.what();
    } catch (const std::bad_alloc&) {
        rows.error = "there is not enough memory for these rows";
    }
    return rows;
}

} // namespace ballast
