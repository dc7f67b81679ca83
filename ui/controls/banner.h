#pragma once

#include "ui/controls/offer_row.h"
#include "ui/jobs/file_jobs.h"

#include <QFrame>
#include <QPointer>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace ballast {

/// A strip above the plot that tells of an error, makes an offer, or shows progress. Unlike a
/// dialog it blocks nothing.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    void showError(const QString& text, std::vector<Offer> offers = {});
    void showNotice(const QString& text, const std::vector<Offer>& offers = {});
    /// Shows the job's progress and Cancel, if it takes long enough for anyone to notice.
    void follow(Job& job, const QString& text);
    /// The same for every file from now on, and then how it went.
    void follow(const FileJobs& files);
    /// For work that is not a Job.
    void showProgress(const QString& text, const std::function<void()>& cancel);
    void setProgress(int percent);
    void dismiss();

    /// Empty while nothing is shown.
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void present(const QString& text, const QColor& accent, std::vector<Offer> offers);

    QLabel* label_;
    QProgressBar* progress_;
    OfferRow* offers_;
    QColor accent_;
    QTimer delay_;
    /// Holds the connections to the job being followed.
    std::unique_ptr<QObject> following_;
};

} // namespace ballast
