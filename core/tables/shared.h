#pragma once

#include <memory>

// For headers that pass results along without looking inside, and so need no Eigen.
namespace ballast {

struct Workspace;
struct PanelResult;
using SharedWorkspace = std::shared_ptr<const Workspace>;
using SharedResult = std::shared_ptr<const PanelResult>;

} // namespace ballast
