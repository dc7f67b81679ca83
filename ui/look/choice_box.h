#pragma once

#include "ui/figure/model/qt_text.h"
#include "ui/look/widgets.h"

// Combo boxes over a list of Named values.
namespace ballast {

/// `onChoice` gets the value that the user picks.
template <typename Choices, typename OnChoice>
QComboBox* makeChoiceBox(const QString& name, const Choices& choices, OnChoice onChoice) {
    auto* const box = named(new QComboBox, name);
    for (const auto& choice : choices) {
        box->addItem(qt(choice.label));
    }
    QObject::connect(box, &QComboBox::activated, box,
                     [choices, onChoice](int index) { onChoice(choices[index].value); });
    return box;
}

template <typename Choices, typename Enum>
void showChoice(QComboBox* box, const Choices& choices, Enum value) {
    for (int i = 0; i < std::ssize(choices); ++i) {
        if (choices[i].value == value) {
            box->setCurrentIndex(i);
        }
    }
}

} // namespace ballast
