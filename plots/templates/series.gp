# Dot, line and tornado charts. Follows canvas.gp.
#   $stripes, $bands, $marked              x1 y1 x2 y2
#   $grid, $axes, $intervals               x1 y1 x2 y2
#   $baselines, $references                x1 y1 x2 y2
#   $spreads, $bars, $lines, $levels       x1 y1 x2 y2 series (from 0; -1 for any, in the key)
#   $markers                               x y series
#   $flags                                 x y

# Okabe and Ito's colours. Beyond eight series, colours and shapes pair up differently.
array colours[8] = [0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x000000, 0x56b4e9, 0xf0e442]
array shapes[8] = [7, 5, 9, 13, 11, 2, 15, 7]
array sizes[8] = [0.95, 0.8, 0.95, 0.85, 0.95, 0.85, 0.85, 0.95]
colour(s) = s < 0 ? 0x565f69 : colours[int(s) % 8 + 1]
shape(s) = (s + s / 8) % 8 + 1
ringed(s) = shape(s) == 8 # which also makes yellow show on white

# A tint stays opaque, so that it prints the same everywhere.
channel(rgb, shift, depth) = int(255 - depth * (255 - ((rgb >> shift) & 255))) << shift
tint(rgb, depth) = channel(rgb, 16, depth) + channel(rgb, 8, depth) + channel(rgb, 0, depth)

eval layers('stripes bands grid axes baselines intervals spreads bars lines markers flags')
eval layers('marked references levels')
set style fill solid noborder

plot NaN, \
    $stripes using @box with boxxyerror fillcolor rgb '#f4f6f8', \
    $bands using @box with boxxyerror fillcolor rgb '#ebe5cf', \
    $marked using @box with boxxyerror fillcolor rgb '#fbefc0', \
    $grid using @stroke with vectors nohead linecolor rgb '#d3d8de', \
    $spreads using @stroke:(tint(colour($5), 0.35)) \
        with vectors nohead linewidth 7 linecolor rgb variable, \
    $bars using @stroke:(tint(colour($5), 0.6)) \
        with vectors nohead linewidth 10 linecolor rgb variable, \
    $axes using @stroke with vectors nohead linecolor rgb muted, \
    $baselines using @stroke \
        with vectors nohead linewidth 2 linecolor rgb ink, \
    $references using @stroke with vectors nohead linewidth 1.4 linecolor rgb muted, \
    $levels using @stroke:(colour($5)) \
        with vectors nohead linewidth 1.5 dashtype (4, 3) linecolor rgb variable, \
    $lines using @stroke:(colour($5)) \
        with vectors nohead linewidth 1.8 linecolor rgb variable, \
    $intervals using @stroke \
        with vectors nohead linewidth 1.2 linecolor rgb ink, \
    for [end=1:3:2] $intervals \
        using (column(end) - 3 * ($2 != $4)):(column(end + 1) - 3 * ($2 == $4)): \
              (6 * ($2 != $4)):(6 * ($2 == $4)) \
        with vectors nohead linewidth 1.2 linecolor rgb ink, \
    for [s=0:(exists('series_count') ? series_count : 0) - 1] $markers using 1:($3 == s ? $2 : NaN) \
        with points pointtype shapes[shape(s)] pointsize sizes[shape(s)] linecolor rgb colour(s), \
    $markers using 1:(ringed(int($3)) ? $2 : NaN) \
        with points pointtype 6 pointsize 0.95 linecolor rgb ink, \
    $flags using 1:($2 + 3):('*') \
        with labels font 'Arial Bold,16' textcolor rgb ink
