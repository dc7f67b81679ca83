#pragma once

#include "ui/exporting/export_form.h"

class QComboBox;
class QFormLayout;

namespace ballast {

class Banner;
class LiveResults;
class ParameterForm;

/// What the panels are: their layout, further data sets, a grid over settings, and a chart.
class PanelsForm : public ExportForm {
public:
    PanelsForm(Document& document, const LiveResults& live, Banner& banner);

    void refresh(const Scene& scene, const PageDraft::Drawn* drawn) override;

private:
    struct Side {
        std::string FigureSettings::*field;
        QComboBox* what = nullptr;
        QWidget* values = nullptr;
    };

    QLayout* makeSide(Side& side, const QString& name);
    /// Three values of the parameter to start from, as "KEY=A,B,C".
    std::string firstValuesOf(const std::string& key) const;
    QWidget* makeAddButton();
    void addFile(const QString& path);
    void listData(const std::vector<DataSpec>& all);

    Document& document_;
    const LiveResults& live_;
    Banner& banner_;
    std::array<Side, 2> sides_{{{&FigureSettings::gridRows}, {&FigureSettings::gridColumns}}};
    QFormLayout* data_;
    std::vector<DataSpec> listed_;
    ParameterForm* chart_;
    QWidget* column_;
    Job opening_;
};

} // namespace ballast
