#pragma once

#include "core/report/remarks.h"
#include "core/results/assessment.h"
#include "core/scene/files/scene_file.h"
#include "tests/core/tables.h"

namespace ballast::test {

inline Outcome outcomeIn(const std::string& bytes, const std::string& typed) {
    return resultsOf(sceneIn(bytes, typed)).outcomes[0];
}

/// The notes on those that were closed, and then on those that are open.
inline std::string leaksOf(const SharedWorkspace& workspace) {
    return flat(transformed(workspace->closedLeaks, &Leak::note)) + flat(workspace->leakNotes());
}

inline std::string leaksIn(const std::string& bytes, const std::string& typed = "") {
    return leaksOf(workspaceIn(bytes, typed));
}

inline Scene withTestFile(const std::string& training, const std::string& test,
                          const std::string& typed) {
    Scene scene = sceneIn(training, typed);
    scene.data.testTable = std::get<SharedTable>(openBytes(test, "later.csv").scene.data.source);
    return scene;
}

inline SharedWorkspace preparedWith(const std::string& training, const std::string& test,
                                    const std::string& typed = "") {
    return prepare(withTestFile(training, test, typed).data, 0);
}

} // namespace ballast::test
