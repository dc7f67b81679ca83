#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// File dialogs that start where the last one ended. They return at once, and call back on success.
namespace ballast {

using OnPath = std::function<void(const QString&)>;

/// It lists all files, and offers the filter as a second choice.
void askForFileToOpen(QWidget& parent, const QString& title, const OnPath& onPath,
                      const QString& filter = "Ballast scenes (*.ballast)");

/// Each filter is like "PDF (*.pdf)". A name typed without an ending gets the chosen filter's.
void askForFileToWrite(QWidget& parent, const QString& title, const QString& suggestedName,
                       const QStringList& filters, const OnPath& onPath);

} // namespace ballast
