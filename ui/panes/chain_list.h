#pragma once

class QWidget;

namespace ballast {

class Document;
class LiveResults;

/// The active panel's steps in their order, to choose, move, switch off and remove. It is hidden
/// for a single step.
QWidget* makeChainList(Document& document);
/// The buttons that add a step.
QWidget* makeStepAdders(Document& document, const LiveResults& live);

} // namespace ballast
