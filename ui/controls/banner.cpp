#include "ui/controls/banner.h"

#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QLabel>
#include <QPainter>
#include <QProgressBar>

namespace ballast {

Banner::Banner() : label_(plainLabel()), progress_(new QProgressBar), offers_(new OfferRow) {
    setAccessibleName("Message");
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setMinimumWidth(1);
    progress_->setMaximumWidth(200);

    setLayout(hbox({{label_, 1}, progress_, offers_}, {10, 5, 6, 5}));
    delay_.setSingleShot(true);
    delay_.setInterval(250);
    connect(&delay_, &QTimer::timeout, this, &QWidget::show);
    hide();
}

void Banner::present(const QString& text, const QColor& accent, std::vector<Offer> offers) {
    dismiss();
    label_->setText(text);
    accent_ = accent;
    update();
    progress_->hide();
    for (Offer& offer : offers) {
        offer.action = [this, action = offer.action] {
            dismiss();
            action();
        };
    }
    offers_->showOffers(std::move(offers));
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), blend(palette().color(QPalette::Base), accent_, 0.18));
}

void Banner::showError(const QString& text, std::vector<Offer> offers) {
    offers.push_back({"Close", [] {}});
    present(text, 0xd55e00, std::move(offers));
    show();
}

void Banner::showNotice(const QString& text, const std::vector<Offer>& offers) {
    present(text, 0x0072b2, offers.empty() ? std::vector<Offer>{{"Close", [] {}}} : offers);
    show();
}

void Banner::showProgress(const QString& text, const std::function<void()>& cancel) {
    present(text, 0x0072b2, {{"Cancel", cancel}});
    progress_->setValue(0);
    progress_->show();
    delay_.start();
}

void Banner::setProgress(int percent) {
    progress_->setValue(percent);
}

void Banner::follow(Job& job, const QString& text) {
    showProgress(text, [&job] { job.cancel(); });
    following_ = std::make_unique<QObject>();
    connect(&job, &Job::progressed, following_.get(),
            [this](int percent) { setProgress(percent); });
    connect(&job, &Job::finished, following_.get(), [this, &job] {
        if (!job.isRunning()) {
            dismiss();
        }
    });
}

void Banner::follow(const FileJobs& files) {
    connect(&files, &FileJobs::started, this, qOverload<Job&, const QString&>(&Banner::follow));
    connect(&files, &FileJobs::wrote, this, [this](const QString& text) { showNotice(text); });
    connect(&files, &FileJobs::failed, this, [this](const QString& why) { showError(why); });
}

void Banner::dismiss() {
    following_.reset();
    delay_.stop();
    hide();
}

QString Banner::text() const {
    return isHidden() ? QString() : label_->text();
}

} // namespace ballast
