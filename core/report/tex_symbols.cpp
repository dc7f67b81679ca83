#include "core/report/tex_symbols.h"

#include "core/base/text.h"

namespace ballast {

std::span<const TexSymbol> texSymbols() {
    static const std::vector<TexSymbol> symbols = [] {
        std::vector<TexSymbol> all;
        const auto add = [&](TexSymbol::Kind kind, std::u16string_view letters,
                             std::string_view inOrder) {
            std::size_t next = 0;
            for (const std::string& name : split(inOrder, ' ')) {
                all.push_back({name, letters.at(next++), kind});
            }
        };
        add(TexSymbol::Kind::Italic, u"αβγδεϵζηθϑικλμνξπρστυφϕχψωℓ",
            "alpha beta gamma delta varepsilon epsilon zeta eta theta vartheta iota kappa lambda "
            "mu nu xi pi rho sigma tau upsilon varphi phi chi psi omega ell");
        add(TexSymbol::Kind::Upright, u"ΓΔΘΛΞΠΣΥΦΨΩ",
            "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega");
        add(TexSymbol::Kind::Upright, u"∞∂∇∑∏∫∀∃∅¬′⊤⊥‖‖⟨⟩⌊⌋⌈⌉⋯……†",
            "infty partial nabla sum prod int forall exists emptyset neg prime top perp Vert | "
            "langle rangle lfloor rfloor lceil rceil cdots dots ldots dagger");
        add(TexSymbol::Kind::Operator, u"±∓×÷·∘•∗⋆∩∪∧∨⊕⊗⊙∖",
            "pm mp times div cdot circ bullet ast star cap cup wedge vee oplus otimes odot "
            "setminus");
        add(TexSymbol::Kind::Relation, u"≤≤≥≥≠≠≈∼≃≡∝≪≫∈∉⊂⊆⊃⊇∣→→←↔⇒⇐⇔↦↑↓",
            "leq le geq ge neq ne approx sim simeq equiv propto ll gg in notin subset subseteq "
            "supset supseteq mid to rightarrow leftarrow leftrightarrow Rightarrow Leftarrow "
            "Leftrightarrow mapsto uparrow downarrow");
        return all;
    }();
    return symbols;
}

} // namespace ballast
