#pragma once

class QWidget;

namespace ballast {

class Document;
class LiveResults;

/// The name of the active step, which opens the gallery, with its summary and the way to its card.
QWidget* makeMethodHeading(Document& document, const LiveResults& live);

} // namespace ballast
