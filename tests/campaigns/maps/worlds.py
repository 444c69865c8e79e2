from campaigns.play import painting
from weather.grid import Layout, Position


def lay_grid(campaign, columns=5, rows=5, layout=Layout.FLAT_EVEN, first=(1, 1), **blank):
    return painting.add_grid(
        campaign=campaign,
        revision=campaign.revision,
        layout=layout,
        first=Position(*first),
        columns=columns,
        rows=rows,
        **{"climate": "Cfb", "region": campaign.regions.first(), **blank},
    )


def paint(campaign, labels, **stroke):
    hexes = list(campaign.hexes.filter(label__in=labels.split()))
    for field, value in stroke.items():
        painting.paint(campaign=campaign, revision=campaign.revision, hexes=hexes, field=field, value=value)


def labels_of(campaign, **having):
    return " ".join(sorted(campaign.hexes.filter(**having).values_list("label", flat=True)))
