package classes

var Burnside = (*Job).burnside
