// The sizes that adx.S is assembled for and adx.hpp declares: a limb count, and then the -i^2 of each F_p[i]
// with that count.
CHAR3_ADX_FIELD(4)
CHAR3_ADX_PAIRS(4, 1)
CHAR3_ADX_FIELD(5)
CHAR3_ADX_PAIRS(5, 7)
CHAR3_ADX_FIELD(6)
CHAR3_ADX_PAIRS(6, 1)
CHAR3_ADX_FIELD(8)
CHAR3_ADX_PAIRS(8, 1)
