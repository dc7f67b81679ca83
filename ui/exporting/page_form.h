#pragma once

#include "ui/exporting/export_form.h"

class QComboBox;
class QLineEdit;

namespace ballast {

class ParameterForm;
class WebForm;

/// The format, the sizes, and what an animation shows.
class PageForm : public ExportForm {
    Q_OBJECT

public:
    PageForm(Document& document, bool offersAnimations);

    /// ".pdf", or for frames "-###.png".
    std::string ending() const;
    QString formatName() const;
    bool isWebPage() const { return ending() == ".html"; }
    const WebForm& web() const { return *web_; }
    void refresh(const Scene& scene, const PageDraft::Drawn* drawn) override;

signals:
    void formatChosen();

private:
    QComboBox* format_;
    QComboBox* animation_;
    QLineEdit* range_;
    QWidget* moving_;
    ParameterForm* sizes_;
    ParameterForm* file_;
    ParameterForm* frames_;
    WebForm* web_;
    QWidget* paper_ = nullptr;
};

} // namespace ballast
