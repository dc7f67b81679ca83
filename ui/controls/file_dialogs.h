#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// File dialogs that start where the last one ended. They return at once, and call back on success.
namespace ballast {

class Banner;
class Document;

using OnPath = std::function<void(const QString&)>;

/// It lists all files, and offers the filter as a second choice.
void askForFileToOpen(QWidget& parent, const QString& title, const OnPath& onPath,
                      const QString& filter = "Ballast scenes (*.ballast)");

/// Each filter is like "PDF (*.pdf)". A name typed without an ending gets the chosen filter's.
void askForFileToWrite(QWidget& parent, const QString& title, const QString& suggestedName,
                       const QStringList& filters, const OnPath& onPath);

/// Writes a file that is quick to make, unless the path is the open data's, and tells on the banner
/// how it went. Returns whether it went well.
bool writeAndTell(const QString& path, const Document& document, Banner& banner,
                  const std::function<std::string()>& content);

} // namespace ballast
