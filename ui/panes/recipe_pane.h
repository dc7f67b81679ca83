#pragma once

#include "core/base/note.h"
#include "ui/state/app_state.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace ballast {

struct MethodPreset;
class OfferRow;
class ParameterForm;
class Section;
class SliderEnds;

/// The active panel's method with its main sliders. Folded beneath are its other settings, its
/// distance, its classifier and its threshold.
class RecipePane : public QWidget {
public:
    explicit RecipePane(AppState& state);

    void showClassifier();
    void showThreshold();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    ParameterForm* makeStepForm();
    void showSliders(const SharedResult& result);
    QWidget* makeOverlayChoice();
    void showOverlays(const Panel& panel, const SharedResult& result);
    void showNotes(const SharedResult& result);
    void showRemedies(const Notes& notes);
    void showDecision(const Recipe& recipe, const SharedResult& result);
    void showSections(const Panel& panel, const Lesson& lesson);
    void refresh();

    Document& document_;
    const LiveResults& live_;

    /// The ensemble whose sliders have been unfolded.
    const MethodPreset* ensemble_ = nullptr;
    /// The key of the slider that matters in the stage on show.
    std::string lit_;
    QWidget* heading_;
    QComboBox* overlay_ = nullptr;
    ParameterForm* main_;
    ParameterForm* advanced_;
    ParameterForm* decision_;
    SliderEnds* ends_;
    QWidget* adders_;
    QLabel* notes_;
    QLabel* status_;
    OfferRow* remedies_;
    Section* more_ = nullptr;
    Section* distance_ = nullptr;
    Section* classifier_ = nullptr;
    Section* threshold_ = nullptr;
};

} // namespace ballast
