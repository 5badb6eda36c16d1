# The start of every chart. The program lays a chart out, and puts before this its width, its height
# and a data block for each layer of marks, in pixels from the top left. A layer with no marks is
# left out. The templates give the layers their look and their order.

# A PNG has its texts in $words, each after a mark. An SVG's never pass through gnuplot: the program
# replaces a placeholder with the text of that number.
if (exists('$words')) {
    if (strstrt(GPVAL_TERMINALS, 'pngcairo') == 0) { exit gnuplot }
    set encoding utf8
    set terminal pngcairo size 2 * width, 2 * height font 'Arial,12' fontscale 1.5 linewidth 2 \
        pointscale 1.7 dashlength 1 butt noenhanced background '#ffffff'
    placeholder(number) = substr($words[int(number) + 1], 2, strlen($words[int(number) + 1]))
} else {
    set terminal svg size width, height font 'Arial,12' noenhanced background '#ffffff'
    placeholder(number) = sprintf('[[%d]]', number)
}
set margins 0, 0, 0, 0
set xrange [0:width]
set yrange [height:0]
unset border
unset tics
unset key
unset colorbox

ink = '#1f2429'
muted = '#565f69'

# `eval layers('a b')` makes empty blocks of any of $a and $b that were left out.
layers(names) = "do for [name in '".names."'] { \
    if (!exists('$'.name)) { eval 'set print $'.name; print ''; unset print } }"

# Most layers begin with two corners or two ends: x1 y1 x2 y2.
box = '(($1+$3)/2):(($2+$4)/2):(abs($3-$1)/2):(abs($4-$2)/2)'
stroke = '1:2:($3-$1):($4-$2)'

# $text: x y number size bold muted align upright
field(n) = real(word($text[i], n))
if (exists('$text')) {
    do for [i=1:|$text|] {
        set label i placeholder(field(3)) at field(1), field(2) front rotate by 90 * field(8) \
            font sprintf('Arial%s,%d', field(5) == 1 ? ' Bold' : '', field(4)) \
            textcolor rgb ink
        if (field(6) == 1) { set label i textcolor rgb muted }
        if (field(7) == 1) { set label i center }
        if (field(7) == 2) { set label i right }
    }
}
