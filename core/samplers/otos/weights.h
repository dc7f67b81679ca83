#pragma once

#include "core/samplers/sampler.h"
#include "core/transport/problem.h"

// The data's own scales of λ and ε, which are their 1x, and the automatic λ.
namespace ballast {

/// σ, the standard deviation of the centred cost. Where the cost is flat, to within the rounding
/// of the coordinates, any ε gives the same points, and σ is 1.
double costScale(const CostFactors& cost, const Matrix& minority);

/// It balances the cost against Ω.
double lambdaScale(const TransportProblem& problem, double sigma);
/// It follows the λ in use, so that dragging λ changes the regulariser and not the blur.
double epsilonScale(double lambda, double sigma);

/// The first of 1, 4, … 256 times its scale at which λ leaves the points on the minority, or else
/// the one that comes nearest. `scores` are the guide's, of all the rows.
double lowestMultipleThatStays(const SamplerInput& input, const Vector& scores);

} // namespace ballast
