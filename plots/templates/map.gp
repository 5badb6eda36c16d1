# Maps of the table. Follows canvas.gp. A layer that ends in 0 is the attacker's, and in 1 the defender's.
#   $frame, $ticks, $quarters, $zoneN                          x1 y1 x2 y2
#   terrain, $walls, $edgeN, $frontN and the kinds of element  x y, with a blank line after each shape
#   $names                                                     x y text
#   $labels, $long_labels                                      x y text angle white

# Okabe and Ito's vermilion and blue, each from strong to pale.
array strong[2] = ['#a84400', '#005a8f']
array middle[2] = ['#f7c5a0', '#b0d8f2']
array pale[2] = ['#fdf1e7', '#eaf4fb']

areas = 'hill rough difficult thick river bua road'
fills = '#eee9c4 #d9c38c #a9a48f #8dbb86 #6fb1d6 #c9b3c9 #b9b2a8'

eval layers(areas.' walls names labels long_labels zone0 zone1 edge0 edge1')
eval layers('troops0 troops1 general0 general1 ambush0 ambush1 camp0 camp1')
set style fill solid noborder
layer(name, side) = '$'.name.(side - 1)

plot for [s=1:2] layer('zone', s) using @stroke \
        with vectors nohead linewidth strip linecolor rgb pale[s], \
    $quarters using @stroke with vectors nohead dashtype 3 linecolor rgb '#b5b9bd', \
    for [i=1:words(areas)] '$'.word(areas, i) \
        with filledcurves closed fillcolor rgb word(fills, i), \
    for [name in 'hill rough difficult thick bua'] '$'.name \
        with lines linewidth 0.7 linecolor rgb '#77715f', \
    for [s=1:2] layer('edge', s) with lines linewidth 1.1 linecolor rgb strong[s], \
    $walls with lines linewidth 2.5 linecolor rgb ink, \
    $names using 1:2:(placeholder($3)) with labels font 'Arial,11' textcolor rgb ink, \
    for [s=1:2] for [name in 'troops camp'] layer(name, s) \
        with filledcurves closed fillcolor rgb middle[s], \
    for [s=1:2] layer('general', s) with filledcurves closed fillcolor rgb strong[s], \
    for [s=1:2] layer('ambush', s) with filledcurves closed fillcolor rgb '#ffffff', \
    for [s=1:2] for [name in 'troops camp general ambush'] layer(name, s) \
        with lines linewidth 0.6 linecolor rgb strong[s], \
    for [s=1:2] layer('front', s) with lines linewidth 1.6 linecolor rgb strong[s], \
    for [long=0:1] (long ? '$long_labels' : '$labels') \
        using 1:2:(placeholder($3)):4:($5 * 0xffffff) with labels rotate variable \
        font sprintf('Arial,%d', long ? ceil(0.75 * label_size) : label_size) \
        textcolor rgb variable, \
    $frame using @box with boxxyerror fillstyle empty linecolor rgb ink, \
    $ticks using @stroke with vectors nohead linecolor rgb muted
