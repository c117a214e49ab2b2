#pragma once

#include "core/indicators/catalog.h"

namespace gb::indicators {

// Each is defined in its indicator's source file.
IndicatorSpec describeSma();
IndicatorSpec describeEma();
IndicatorSpec describeRsi();
IndicatorSpec describeAtr();
IndicatorSpec describeMacd();
IndicatorSpec describeStochastic();
IndicatorSpec describeBollinger();
IndicatorSpec describeAdx();
IndicatorSpec describeCci();
IndicatorSpec describeWilliamsR();
IndicatorSpec describeSmcStructure();
IndicatorSpec describeObFvg();
IndicatorSpec describeNwEnvelope();
IndicatorSpec describeRsiKernel();
IndicatorSpec describeKernelAo();
IndicatorSpec describeKernelDiv();
IndicatorSpec describeMacd4c();
IndicatorSpec describeTpo();
IndicatorSpec describeSessions();

} // namespace gb::indicators
