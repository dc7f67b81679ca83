#pragma once

#include "core/numeric/matrix.h"

namespace ballast {

/// The two directions of greatest variance of centred points (n×d, d > 2), as the orthonormal
/// columns of a d×2 matrix. The largest entry of each is positive.
Matrix principalAxes(const Matrix& centredPoints);

/// All d of them, as the columns of an orthogonal matrix. The time grows with d³.
Matrix allPrincipalAxes(const Matrix& centredPoints);

} // namespace ballast
