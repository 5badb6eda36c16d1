# Heat maps. Follows canvas.gp. A shade runs from 0 to shades - 1, or is -1 where a value is missing.
#   $runs, $swatches           x1 y1 x2 y2 shade
#   $gaps, $hatching, $ticks   x1 y1 x2 y2
#   $values                    x y shade text
#   $flags                     x y shade

# ColorBrewer's YlGnBu and RdBu, which both survive colour blindness. Blue is more in each.
array rising[9] = [0xffffd9, 0xedf8b1, 0xc7e9b4, 0x7fcdbb, 0x41b6c4, 0x1d91c0, 0x225ea8, 0x253494, \
                   0x081d58]
array signed[9] = [0xb2182b, 0xd6604d, 0xf4a582, 0xfddbc7, 0xf7f7f7, 0xd1e5f0, 0x92c5de, 0x4393c3, \
                   0x2166ac]
grey = 0xc9c9c9

byte(rgb, shift) = (rgb >> shift) & 255
stop(i, shift) = byte(diverging ? signed[i < 9 ? i : 9] : rising[i < 9 ? i : 9], shift)
between(i, part, shift) = int(0.5 + (1 - part) * stop(i, shift) + part * stop(i + 1, shift))
channel(at, shift) = between(int(at) + 1, at - int(at), shift) << shift
blend(at) = channel(at, 16) + channel(at, 8) + channel(at, 0)
colour(shade) = shade < 0 ? grey : blend(8.0 * shade / (shades - 1))
is_dark(rgb) = 0.3 * byte(rgb, 16) + 0.59 * byte(rgb, 8) + 0.11 * byte(rgb, 0) < 120
ink_on(shade) = is_dark(colour(shade)) ? 0xffffff : 0x000000

eval layers('hatching values flags')
set style fill solid noborder

# Successive strokes of one colour share a path, which is why the flags take a plot for each ink.
plot $runs using @stroke:(colour($5)) \
        with vectors nohead linewidth cell_height linecolor rgb variable, \
    $gaps using @stroke with vectors nohead linewidth 0.8 linecolor rgb '#ffffff', \
    $swatches using @box:(colour($5)) with boxxyerror fillcolor rgb variable, \
    $ticks using @stroke with vectors nohead linecolor rgb muted, \
    $hatching using @stroke with vectors nohead linecolor rgb '#8a8a8a', \
    for [white=0:1] $flags \
        using ($1 - 2):(ink_on($3) == white * 0xffffff ? $2 : NaN):(4):(0) \
        with vectors nohead linewidth 4 linecolor rgb (white * 0xffffff), \
    $values using 1:2:(placeholder($4)):(ink_on($3)) \
        with labels font sprintf('Arial,%d', value_size) textcolor rgb variable
