#include "engine/tables/material.hpp"

namespace crownhead::engine::tables {

Material Material::of(const rules::Position& position) {
  const rules::Side us = position.turn;
  return {rules::count(position.men_of(us)), rules::count(position.kings_of(us)),
          rules::count(position.men_of(other(us))), rules::count(position.kings_of(other(us)))};
}

std::vector<Material> materials_up_to(rules::Variant variant, int pieces) {
  const rules::VariantRules& rules = rules_of(variant);
  const bool plays_with_kings = rules.has_kings && rules.goal != rules::Goal::first_king;
  std::vector<Material> materials;
  for (int all = fewest_pieces; all <= pieces; ++all) {
    for (int men = plays_with_kings ? 0 : all; men <= all; ++men) {
      for (int own_men = 0; own_men <= men; ++own_men) {
        for (int own_kings = 0; own_kings <= all - men; ++own_kings) {
          const int own = own_men + own_kings;
          if (own > 0 && own < all)
            materials.push_back({own_men, own_kings, men - own_men, all - men - own_kings});
        }
      }
    }
  }
  return materials;
}

std::string name_of(rules::Variant variant, const Material& material) {
  const auto side = [](int kings, int men) { return '-' + std::string(kings, 'K') + std::string(men, 'M'); };
  return std::string{rules_of(variant).id} + side(material.own_kings, material.own_men) +
         side(material.their_kings, material.their_men);
}

}  // namespace crownhead::engine::tables
