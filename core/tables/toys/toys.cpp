#include "core/tables/toys/toys.h"

#include "core/base/registry.h"
#include "core/io/files.h"
#include "core/io/readers/read_table.h"

namespace ballast {
namespace {

Toy realSet(const std::string& id, std::string name, std::string credit) {
    return {{id, std::move(name), std::move(credit)}, [id](const Arguments&, Seed) {
                Table table = readTable(readResource("data/" + id + ".csv"));
                table.columns.back().declared = Column::Declared::Label;
                return table;
            }};
}

} // namespace

const std::vector<Toy>& toys() {
    static const std::vector<Toy> all = [] {
        std::vector<Toy> list = generatedToys();
        list.push_back(realSet("wine", "Wine",
                               "178 Italian wines of three cultivars, by M. Forina and others, "
                               "Genoa. From the UCI repository."));
        list.push_back(realSet("breast-cancer", "Cancer",
                               "Wisconsin Diagnostic Breast Cancer, by W. H. Wolberg, W. N. Street "
                               "and O. L. Mangasarian. From the UCI repository."));
        return list;
    }();
    return all;
}

const Toy& findToy(std::string_view id) {
    return findById(toys(), id, "toy");
}

} // namespace ballast
