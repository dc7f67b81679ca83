#include "core/options/options.h"

#include "core/scene/given_panels.h"

namespace ballast {
namespace {

template <typename Hook, typename Target>
void applyEach(Hook Option::*hook, const OptionValues& options, Target& target) {
    for (const OptionGroup& group : optionTable()) {
        for (const Option& option : group.options) {
            if (option.*hook && options.contains(option.name)) {
                (option.*hook)({options, {option.name}}, target);
            }
        }
    }
}

} // namespace

Dialect dialectOf(const OptionValues& options) {
    Dialect dialect;
    applyEach(&Option::applyToDialect, options, dialect);
    return dialect;
}

void applyOptions(const OptionValues& options, Scene& scene, Index mostMethods) {
    if (const auto count = static_cast<Index>(options.count(opt::method)); count > mostMethods) {
        throw InputError("{} methods are more than the {} that fit", count, mostMethods);
    }
    applyEach(&Option::apply, options, scene);
    applyEach(&Option::applyLast, options, scene);
    tidyGivenTables(scene);
}

} // namespace ballast
