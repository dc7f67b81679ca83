#pragma once

#include "core/base/note.h"
#include "ui/state/live_results.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTabWidget;
class QTextBrowser;

namespace ballast {

class OfferRow;
class ParameterForm;
class Section;

/// The active panel's recipe in the order in which the data flows: its steps, its distance, its
/// classifier and its threshold. The card and the layers come last.
class RecipePane : public QWidget {
public:
    RecipePane(Document& document, const LiveResults& live);

    void showClassifier();
    void showThreshold();

private:
    QWidget* makeSteps();
    QWidget* makeOverlayChoice();
    void showOverlays(const Panel& panel, const SharedResult& result);
    void showNotes(const SharedResult& result);
    void showRemedies(const Notes& notes);
    void showDecision(const Recipe& recipe, const SharedResult& result);
    void showCard(const Panel& panel, const Lesson& lesson);
    void refresh();

    Document& document_;
    const LiveResults& live_;

    QTextBrowser* card_;
    /// The ids of the recipe and the lesson's controls that the card and the sections are set for.
    std::pair<std::vector<std::string>, std::optional<std::set<std::string>>> cardFor_;
    QComboBox* overlay_ = nullptr;
    QTabWidget* tabs_;
    ParameterForm* parameters_;
    ParameterForm* decision_;
    QLabel* notes_;
    OfferRow* remedies_;
    Section* steps_ = nullptr;
    Section* distance_ = nullptr;
    Section* classifier_ = nullptr;
    Section* threshold_ = nullptr;
};

} // namespace ballast
