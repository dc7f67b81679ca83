#include "app/commands.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/results/exercises/mark_sheet.h"
#include "core/scene/files/open.h"

namespace ballast {

ExitCode runMark(const Request& request) {
    const std::string output = request.value(opt::output);
    if (output != "-" && fileExtension(output) != "csv") {
        throw InputError("the marks are a .csv, unlike {}", inQuotes(output));
    }
    if (output != "-") {
        checkOutput(request, output);
    }
    const MarkSheet sheet = markFolder(openData(request.data).scene, request.value(opt::folder),
                                       {request.data, output});
    printNotes(sheet.passedOver);
    output == "-" ? printResult(sheet.csv) : writeFile(output, sheet.csv, sheet.permissions);
    printNotes({Note::info("marked {}", counted(sheet.students, "student"))});
    return sheet.passedOver.empty() ? Done : Incomplete;
}

} // namespace ballast
