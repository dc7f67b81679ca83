#include "core/tables/given_names.h"

#include "core/io/files.h"
#include "core/samplers/basic/given.h"

namespace ballast {

std::string nameOn(const DataSpec& data, const Recipe& recipe) {
    std::string name = nameOf(recipe);
    if (const std::optional<Index> file = recipe.givenFile();
        file && *file < std::ssize(data.givenTables) && data.givenTables[*file]) {
        const std::string own = fileName(data.givenTables[*file]->name);
        name.replace(name.find(givenSampler().name), givenSampler().name.size(),
                     own.substr(0, own.rfind('.')));
    }
    return name;
}

} // namespace ballast
