#pragma once

#include "ui/exporting/export_form.h"

class QFontComboBox;
class QFormLayout;

namespace ballast {

class ParameterForm;

/// Which text there is, its font, and the author's own words for it.
class WordsForm : public ExportForm {
public:
    explicit WordsForm(Document& document);

    void refresh(const Scene& scene, const PageDraft::Drawn* drawn) override;

private:
    /// What there are boxes for.
    struct Boxes {
        Index titles = 0;
        Index rowHeadings = 0;
        Index columnHeadings = 0;
        bool ofChart = false;

        bool operator==(const Boxes&) const = default;
    };

    void makeBoxes();
    void addHeadings(const QString& side, Index count,
                     std::vector<std::string> FigureSettings::*field);

    Document& document_;
    ParameterForm* choices_;
    QFontComboBox* font_;
    QFormLayout* words_;
    std::optional<Boxes> boxes_;
};

} // namespace ballast
